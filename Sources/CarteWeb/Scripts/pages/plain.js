import { startPage } from "../page/start.js";

startPage();
