- id: ludolog-validate
  name: Validate Ludolog levels
  description: Checks each changed level, and proves it winnable. Needs an installed ludolog.
  entry: ludolog validate --skip-others
  language: system
  files: (?i)((^|/)levels/.*\.json|\.(jsonl|net|tmx|tmj|layout|map|lay|mah|txt|pzs|xsb|sok))$
  exclude: \.plays/
