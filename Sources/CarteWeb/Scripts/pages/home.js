import { showOpening } from "../menu/opening.js";
import { leadToMenu } from "../page/front.js";
import { startPage } from "../page/start.js";

const app = startPage();
leadToMenu(app);
addEventListener("hashchange", () => leadToMenu(app));
showOpening(app);
