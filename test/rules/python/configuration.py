import tempfile

import jinja2
from flask import Flask

app = Flask(__name__)
# ruleid: python-flask-debug-exposed
app.run(debug=True, host="0.0.0.0")
# ok: python-flask-debug-exposed
app.run(debug=True)
# ruleid: python-jinja-autoescape-off
jinja2.Environment(autoescape=False)
# ok: python-jinja-autoescape-off
jinja2.Environment(autoescape=True)
# ruleid: python-predictable-temp-file
tempfile.mktemp()
# ok: python-predictable-temp-file
tempfile.mkstemp()

# ruleid: python-jinja-autoescape-off
aiohttp_jinja2.setup(app, autoescape=False)
