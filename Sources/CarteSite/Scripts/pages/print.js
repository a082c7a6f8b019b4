import "./plain.js";
import { onClick } from "../core/dom.js";

onClick(document.body, "[data-print]", () => print());
