// `../browser.rs` starts this, with a browser's name and a folder that holds the pages.
import "./use.js";
import "./law.js";
import "./hosts.js";
import "./screens.js";
