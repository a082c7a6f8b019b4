"""Photos as phones make them."""

from io import BytesIO

from PIL import Image, ImageCms


def phone_photo(size=(1200, 900), kind="JPEG", colour="red"):
    """Stored on its side, with GPS data and a colour profile. Upright, its top half has the colour."""
    image = Image.new("RGB", size, "blue")
    image.paste(colour, (0, 0, size[0] // 2, size[1]))
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "SecretPhone"
    exif[0x8825] = {1: "N", 2: (48.0, 51.0, 24.0)}
    file = BytesIO()
    image.save(file, kind, exif=exif, icc_profile=ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    return file.getvalue()
