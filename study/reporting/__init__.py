"""Values in, text out: terminal, JSON, markdown, GitHub and SVG."""
