import { showCartCount } from "../cart/badge.js";
import { tidyLinks } from "../core/links.js";
import { takeSeat } from "../core/seating.js";

// Every page with a script starts here.
tidyLinks();
takeSeat();
showCartCount();
