- rule:
    name: T900
    message: This line is over 160 characters, and is not a drawing. Give each element or condition a line of its own.
    python_module: scripts.long_lines
