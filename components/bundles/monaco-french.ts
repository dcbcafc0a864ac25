// A bundle of its own: Monaco reads these messages while its modules are being evaluated.
import "monaco-editor/nls/lang/fr";
