import { showCartCount } from "../cart/badge.js";
import { keepPlaceAcrossLanguages, tidyLinks } from "../core/links.js";
import { keepForOffline } from "../core/offline.js";
import { takeSeat } from "../core/seating.js";

// Every page with a script starts here.
tidyLinks();
keepPlaceAcrossLanguages();
takeSeat();
showCartCount();
keepForOffline();
