"""Shops in the languages that Carte brings, from the owner's words to the customer's order."""

import pytest
from customer import add, fill_details, submit
from playwright.sync_api import expect


@pytest.mark.parametrize(
    ("language", "titles", "allergens", "days", "shown"),
    [
        ("it", "Nome,Prezzo,Allergeni", "glutine, uova, latte", "lun-ven", "glutine, uova, latte"),
        ("pt-BR", "Nome,Preço,Alérgenos", "glúten, ovos, leite", "segunda-feira a sexta-feira", "glúten, ovos, leite"),
        ("nl", "Naam,Prijs,Allergenen", "gluten, eieren, melk", "ma t/m vr", "gluten, eieren, melk"),
        ("pl", "Nazwa,Cena,Alergeny", "gluten, jaja, mleko", "pn-pt", "gluten, jaja, mleko"),
        ("tr", "Ürün,Fiyat,Alerjenler", "gluten, yumurta, süt", "Pazartesi-Cuma", "gluten, yumurta, süt"),
        ("ru", "Название,Цена,Аллергены", "глютен, яйца, молоко", "пн-пт", "глютен, яйца, молоко"),
        ("id", "Nama,Harga,Alergen", "gluten, telur, susu", "Senin-Jumat", "gluten, telur, susu"),
        ("vi", "Tên món,Giá,Chất gây dị ứng", "gluten, trứng, sữa", "Thứ Hai - Thứ Sáu", "gluten, trứng, sữa"),
        ("ko", "메뉴명,가격,알레르기", "글루텐, 계란, 우유", "월-금", "우유"),
        ("th", "ชื่อ,ราคา,สารก่อภูมิแพ้", "กลูเตน, ไข่, นม", "จันทร์-ศุกร์", "กลูเตน, ไข่, นม"),
        ("ar", "الاسم,السعر,مسببات الحساسية", "غلوتين، بيض، حليب", "الاثنين-الجمعة", "، "),
        ("he", "שם,מחיר,אלרגנים", "גלוטן, ביצים, חלב", "שני-שישי", "גלוטן, ביצים, חלב"),
    ],
)
def test_an_owner_writes_in_their_own_language(shop, language, titles, allergens, days, shown):
    site = shop().configure(language=language, hours={days: "09:00-17:00"}, timeZone="UTC")
    site.write("menu/all.csv", f'{titles}\nPie,4,"{allergens}"\n')
    result = site.run("generate", "--strict")
    assert result.returncode == 0, result.stderr
    page = (site.public / "index.html").read_text()
    assert 'data-allergens="gluten eggs milk"' in page and shown in page
    assert "Your cart" not in page and "Contains" not in page
    week = '"week":[' + "[[540,1020]]," * 5 + "[],[]]"
    assert week in (site.public / "prices/shop.js").read_text()


def test_a_language_without_an_interface_gets_a_note(shop):
    result = shop().configure(language="fi").write("menu/a.md", "## Pie — 4").run("generate", "--strict")
    assert result.returncode == 0 and "carte translate fi" in result.stderr


def test_plurals_are_right_in_built_pages_and_in_scripts(shop, page):
    counts = {2: "2 dni", 5: "5 dni"}
    menu = "".join(f"## Pie {count} — 4\n- lead time: {count} days\n" for count in counts)
    found = "one=jedna|few={count} rzeczy|many={count} sztuk|other={count}"
    ahead = "one=jeden|few={count} doby|many={count} dób|other={count}"
    site = shop().configure(language="pl").write("menu/a.md", menu + "## Tea — 1")
    site.write("translations/pl.json", {"Found: {count}": found, "Order {count} days ahead": ahead})
    page.goto(site.build().url)
    expect(page.locator(".limits")).to_have_text(["2 doby", "5 dób"])
    for query, text in [("tea", "jedna"), ("pie", "2 rzeczy"), ("eel", "0 sztuk")]:
        page.fill('[type="search"]', query)
        expect(page.locator('[data-slot="found"]')).to_have_text(text)


def test_a_whole_order_in_arabic(shop, page, receiver):
    site = shop().configure(language="ar", currency="IQD", ordering={"send": {"post": receiver.url}})
    add(page, site.write("menu/a.md", "## كباب — 5000\n- id: kebab\n## لحمة — 250.5").build().url, "kebab")
    page.goto(site.url)
    page.fill('[type="search"]', "لحمه")
    expect(page.locator("[data-card]:visible .price")).to_contain_text("250.500")
    page.goto(site.url + "cart/")
    assert page.get_attribute("html", "dir") == "rtl"
    due = page.locator('[data-slot="to-pay"]')
    expect(due).to_contain_text("5,000")
    expect(due).not_to_contain_text(".000")
    fill_details(page)
    submit(page)
    expect(page.locator("[data-sending]")).to_have_attribute("data-sending", "sent")
    assert not any(word in page.inner_text("main") for word in ["Order", "order", "Pickup"])
