- id: study-check
  name: study check
  description: Judge the solutions and check the write-ups that this branch changes.
  entry: study check --changed --allow-skipped
  language: python
  pass_filenames: false
  require_serial: true
  # Otherwise the warning about a skipped language would be hidden.
  verbose: true
