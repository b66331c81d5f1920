"""The players' phones: a small web page that shows a seat's view, and sends back a choice.

`lobby` knows the links and who holds each seat, `pages` what a phone is sent, and `server` the
sockets. The page itself is in `resources/phone`. It holds no rules.
"""
