"""Tests what the Content-Security-Policy forbids. Other tests show that it lets the site work."""

import re


def policies(folder):
    pattern = r'<meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="([^"]*)">'
    return {re.search(pattern, page.read_text("utf-8"))[1] for page in folder.rglob("*.html")}


def test_all_pages_share_one_policy_without_loopholes(site):
    (policy,) = policies(site.folder)
    assert policy.startswith("default-src 'none';")
    assert not re.search(r"unsafe|\*|https?:", policy)


def test_only_the_chosen_cdn_is_allowed_and_only_for_downloads(publish):
    (policy,) = policies(publish(pyodide="cdn").folder)
    (directive,) = (part for part in policy.split("; ") if "https:" in part)
    assert directive == "connect-src 'self' blob: https://cdn.jsdelivr.net"


def test_markup_that_slips_into_a_page_cannot_run(warm_page, open_page, problems):
    problems.allow("Content Security Policy")
    page = open_page("rechner/kw/")
    blocked = page.evaluate("""() => new Promise((resolve) => {
        addEventListener("securitypolicyviolation", (event) => resolve(event.violatedDirective));
        document.body.insertAdjacentHTML("beforeend", '<b id=slip onclick="window.ran = 1"></b>');
        document.getElementById("slip").click();
        if (window.ran) resolve("nothing");
    })""")
    assert blocked == "script-src-attr"
