"""The dashboard: a static application over the JSON routes, and the playground's own route.

There is no build step. `static/js/pages/` has a module for each page, and the shared ones are
beside it. Elements are built with `h()` from `dom.js`, which makes a text node of every string. The
content security policy allows only the server's own files, and turns on Trusted Types with no
policy, so a browser refuses to parse any string as markup. Charts are SVG, drawn with no library.

The admin key is kept in the tab's session storage. There is no cookie, so another site can't send
a request in the user's name. Every address is relative, so that the pages work under a prefix.
"""
