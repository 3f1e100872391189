"""What a person sees. A view builds blocks (`document`) and a `screen.Screen` draws them.

    screen.show(Heading(title), Paragraph([Span(name, "strong"), " leaves."]), rule_block(rule, screen.lang))

Views write logical text in reading order and never pad, wrap, escape or reorder it.
"""
