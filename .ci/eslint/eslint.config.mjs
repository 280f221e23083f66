import js from "@eslint/js";
import globals from "globals";

// These scripts were written before the linter came, and are left as they are. Every other one is checked.
const olderScripts = [
  "assets/preview/{changes,desk,dom,downloads,events,files,keys,main,news,picture,place,problems,search,server,side,source,storage,trail,views}.js",
  "assets/preview/edit/{anchor,dialog,drafts,editor,fields,history,main,open,picture,questions,sections,welcome}.js",
];

export default [
  { ignores: olderScripts },
  { ...js.configs.recommended, languageOptions: { globals: globals.browser } },
];
