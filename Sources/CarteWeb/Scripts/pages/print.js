import { onClick } from "../page/dom.js";
import { startPage } from "../page/start.js";

startPage();
onClick(document.body, "[data-print]", () => print());
