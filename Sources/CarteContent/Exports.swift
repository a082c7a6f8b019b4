// CarteFormats is re-exported, because every user of this module needs its values and diagnostics.
@_exported import CarteFormats
