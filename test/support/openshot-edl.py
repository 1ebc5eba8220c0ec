"""Reads an EDL with OpenShot's importer, and prints the clips that it would make as JSON. Its window is a mock."""

import json
import runpy
import sys
from unittest.mock import MagicMock

importer, edl = sys.argv[1:]
modules = "openshot PyQt5.QtWidgets classes classes.app classes.logger classes.image_types classes.query"
for name in [*modules.split(), "classes.time_parts", "windows.views.find_file"]:
    sys.modules[name] = MagicMock()
sys.modules["PyQt5.QtWidgets"].QFileDialog.getOpenFileName.return_value = [edl]
project = sys.modules["classes.app"].get_app().project
project.current_filepath = edl
project.get.return_value = [{"number": 1}]

clips = []
import_edl = runpy.run_path(importer)["import_edl"]
import_edl.__globals__["create_clip"] = lambda clip, track: clips.append(clip)
import_edl()
print(json.dumps(clips))
