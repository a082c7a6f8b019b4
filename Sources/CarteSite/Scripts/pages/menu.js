import "./plain.js";
import { startSheet } from "../choosing/sheet.js";
import { find } from "../core/dom.js";
import { keepFresh } from "../core/freshness.js";
import { startCards } from "../menu/cards.js";
import { showOpening } from "../menu/opening.js";
import { startSearch } from "../menu/search.js";
import { startTabs } from "../menu/tabs.js";
import { startWelcome } from "../menu/welcome.js";

const menuElement = find("[data-menu]");
showOpening();
startSheet();
startCards(menuElement);
startSearch(menuElement, startTabs(menuElement));
startWelcome();
keepFresh();
