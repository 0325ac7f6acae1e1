site_name: Kampfregeln
site_description: Die Kampfsysteme Taladas und ReKa zum Nachschlagen, mit Rechnern für den Spieltisch.
# The public address, with its port and sub-path. publish/address.py handles a site without one.
site_url: !ENV [KAMPFREGELN_SITE_URL, null]

exclude_docs: |
  /dev/

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

hooks:
  - calc/kampfregeln/publish/theme/hooks.py

theme:
  name: material
  custom_dir: calc/kampfregeln/publish/theme
  language: de
  font: false
  logo: assets/img/logo.svg
  favicon: assets/img/favicon.png
  # navigation.tracking stays off: it would rewrite a calculator's address.
  features:
    - navigation.instant
    - navigation.instant.progress
    - navigation.sections
    - navigation.footer
  palette:
    - media: "(prefers-color-scheme)"
      primary: custom
      accent: custom
      toggle:
        icon: material/circle-half-full
        name: Zur hellen Ansicht wechseln
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle:
        icon: material/white-balance-sunny
        name: Zur dunklen Ansicht wechseln
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle:
        icon: material/moon-waning-crescent
        name: Ansicht dem Gerät überlassen

extra:
  # The header's „Rechner“ leads straight here from a system's rules.
  main_calculator:
    taladas: rechner/treffer/
    reka: rechner/schlagabtausch/

# The build joins these into one sheet. Their order matters: among equal selectors, the later wins.
extra_css:
  - assets/css/theme.css
  - assets/css/pages/rules.css
  - assets/css/pages/auslegungen.css
  - assets/css/pages/spickzettel.css
  - assets/css/search.css
  - assets/css/calculators/card.css
  - assets/css/ui/controls.css
  - assets/css/hausregeln.css
  - assets/css/calculators/example.css
  - assets/css/calculators/duell.css
  - assets/css/calculators/vergleich.css
  - assets/css/pages/taktik.css
  - assets/css/calculators/reihenfolge.css
  - assets/css/calculators/pictures.css
  - assets/css/calculators/gefecht.css
  - assets/css/runtime.css
  - assets/css/offline.css
  - assets/css/ui/panels.css
  - assets/css/kaempfer.css
  - assets/css/meine_kaempfer.css
  - assets/css/calculators/treffer-schlagabtausch.css
  - assets/css/spieltisch/screen.css
  - assets/css/spieltisch/fighters.css
  - assets/css/ui/large-text.css

# This turns the theme's search off. Ours is described in docs/dev/writing.md.
plugins: []

markdown_extensions:
  - abbr
  - attr_list
  - def_list
  - md_in_html
  - tables:
      # A style attribute would break the Content-Security-Policy.
      use_align_attribute: true
  - toc:
      permalink: true
      permalink_title: Link zu diesem Abschnitt
      slugify: !!python/name:kampfregeln.publish.slugs.slugify
  - pymdownx.details
  - pymdownx.superfences
  - kampfregeln.publish.markdown

nav:
  - Start: index.md
  - Taladas:
      - taladas/index.md
      - taladas/reihenfolge.md
      - taladas/kampfwurf.md
      - taladas/angriff.md
      - taladas/patzer.md
      - taladas/fernkampf.md
      - taladas/gezielter-angriff.md
      - taladas/parade.md
      - Spickzettel: taladas/spickzettel.md
  - ReKa:
      - reka/index.md
      - In der Arena: reka/arena.md
      - reka/wuerfel.md
      - reka/werte.md
      - reka/runde.md
      - reka/verteidigung.md
      - reka/wunden.md
      - reka/ausruestung.md
      - reka/sonderfaelle.md
      - reka/vorschlaege.md
      - reka/taktik.md
      - Spickzettel: reka/spickzettel.md
  - Rechner:
      - Alle Rechner: rechner/index.md
      - rechner/treffer.md
      - rechner/kw.md
      - rechner/schlagabtausch.md
      - rechner/werte.md
      - rechner/duell.md
      - rechner/vergleich.md
      - rechner/gefecht.md
      - rechner/reihenfolge.md
  - Am Tisch:
      - spieltisch.md
      - kaempfer.md
  - Anhang:
      - glossar.md
      - auslegungen.md
      - quellen.md
      - offline.md
      - datenschutz.md
