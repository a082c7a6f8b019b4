import { showCartCount } from "../cart/badge.js";
import { tidyLinks } from "../core/links.js";

// Every page with a script starts here.
tidyLinks();
showCartCount();
