- id: ludolog-validate
  name: Validate Ludolog levels
  description: Checks each changed level, and proves it winnable. Needs an installed ludolog.
  entry: ludolog validate
  language: system
  files: (?i)((^|/)levels/.*\.jsonl?|\.(net|tmx|tmj|layout|lay|mah))$
