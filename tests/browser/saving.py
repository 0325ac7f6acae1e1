"""Saving, importing and exporting on a page, and what the device then holds."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.support.storage import DOCUMENT

JOERG = '<b>Jörg & "Söhne" 🗡'


def stored(page):
    return page.evaluate(DOCUMENT)


def names(page):
    return [fighter["name"] for fighter in json.loads(stored(page))["kaempfer"]]


def button(page, name):
    return page.locator("kampf-rechner").get_by_role("button", name=name)


def save_from_calculator(page, name):
    if not page.get_by_label("Name des Kämpfers").is_visible():
        page.locator("summary", has_text="Meine Kämpfer").click()
    page.get_by_label("Name des Kämpfers").fill(name)
    button(page, "Kämpfer speichern").click()
    expect(button(page, name)).to_be_visible()


def downloaded(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return Path(download.value.path()).read_text("utf-8")


def upload(page, content):
    file = {"name": "daten.json", "mimeType": "application/json", "buffer": content}
    page.locator("input[type=file]").set_input_files(file)


def store_as_version_1(page, text):
    page.evaluate("(text) => localStorage.setItem('kampfregeln.daten', text)", text)
