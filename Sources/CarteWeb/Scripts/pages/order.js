import { openOrderLink } from "../orders/link-view.js";
import { startPrinting } from "../orders/printing.js";
import { startPage } from "../page/start.js";

const app = startPage();
startPrinting(app);
// The layout's link that skips to the content changes the fragment too.
addEventListener("hashchange", () => location.hash === "#page.content" || openOrderLink(app));
openOrderLink(app);
app.freshness.keepChecking();
