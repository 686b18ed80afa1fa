import type { View } from "../src/rendering/view.js";
import { element } from "./dom.js";
import { viewer } from "./viewer.js";

const view = JSON.parse(document.getElementById("view")?.textContent ?? "") as View;
document.body.append(element("main", {}, [viewer(view)]));
