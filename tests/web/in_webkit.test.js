import { testIn } from "./any_browser.js";

await testIn("webkit");
