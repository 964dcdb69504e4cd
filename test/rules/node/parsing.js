const libxml = require("libxmljs");
const tar = require("tar");

// ruleid: js-xml-external-entities
libxml.parseXml(text, { noblanks: true, noent: true });
// ok: js-xml-external-entities
libxml.parseXml(text, { noblanks: true });
// ruleid: js-tar-preserve-paths
tar.x({ file, preservePaths: true });
// ok: js-tar-preserve-paths
tar.x({ file });
