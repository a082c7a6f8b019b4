"""Prints pages to PDF with WebKit, whose driver can't. Takes an address, a paper and a file for each."""

import sys
from pathlib import Path

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import Gtk, WebKit2  # noqa: E402


def print_page(url, paper, file):
    view = WebKit2.WebView()
    window = Gtk.OffscreenWindow(child=view)
    window.show_all()
    view.connect("load-changed", lambda _, event: event == WebKit2.LoadEvent.FINISHED and Gtk.main_quit())
    view.load_uri(url)
    Gtk.main()

    settings = Gtk.PrintSettings()
    settings.set_printer("Print to File")
    settings.set(Gtk.PRINT_SETTINGS_OUTPUT_FILE_FORMAT, "pdf")
    settings.set(Gtk.PRINT_SETTINGS_OUTPUT_URI, Path(file).as_uri())
    setup = Gtk.PageSetup()
    if paper.endswith("landscape"):
        setup.set_orientation(Gtk.PageOrientation.LANDSCAPE)
    name = {"A4": "iso_a4", "Letter": "na_letter"}[paper.split()[0]]
    setup.set_paper_size_and_default_margins(Gtk.PaperSize.new(name))
    operation = WebKit2.PrintOperation(web_view=view, print_settings=settings, page_setup=setup)
    operation.connect("finished", Gtk.main_quit)
    operation.print_()
    Gtk.main()


for start in range(1, len(sys.argv), 3):
    print_page(*sys.argv[start : start + 3])
