"""Shows a page in Qt's Chromium 102. Each line in is a script as JSON, and each line out is its value or a console error."""

import json
import sys

from PyQt6.QtCore import QSocketNotifier, QUrl
from PyQt6.QtWebEngineCore import QWebEnginePage
from PyQt6.QtWebEngineWidgets import QWebEngineView
from PyQt6.QtWidgets import QApplication


def say(**message):
    print(json.dumps(message), flush=True)


class Page(QWebEnginePage):
    def javaScriptConsoleMessage(self, level, message, line, source):
        if level == QWebEnginePage.JavaScriptConsoleMessageLevel.ErrorMessageLevel:
            say(error=message)


def run_next_script():
    line = sys.stdin.readline()
    if line:
        page.runJavaScript(json.loads(line), lambda value: say(value=value))
    else:
        app.quit()


app = QApplication(["chromium-102"])
view = QWebEngineView()
page = Page(view)
view.setPage(page)
view.resize(1280, 720)
view.load(QUrl(sys.argv[1]))
view.show()
scripts = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Type.Read)
scripts.activated.connect(run_next_script)
app.exec()
