import { startHistory } from "../orders/history-view.js";
import { startPage } from "../page/start.js";

startHistory(startPage());
