// Beside the menu's own script, for a shop that has a welcome.
import { startWelcome } from "../menu/welcome.js";
import { openPage } from "../page/open.js";

startWelcome(openPage());
