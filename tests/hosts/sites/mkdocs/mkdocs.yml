site_name: Tree problems
# Instant navigation follows only links under this address.
site_url: !ENV SITE_URL
theme:
  name: material
  font: false
  features:
    - navigation.instant
  palette:
    - scheme: default
      toggle: { icon: material/weather-night, name: Go dark }
    - scheme: slate
      toggle: { icon: material/weather-sunny, name: Go light }
extra_javascript:
  - path: tree-coloring-game.js
    defer: true
