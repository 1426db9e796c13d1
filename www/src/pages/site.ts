// The entry of the site: the element, and the features that only a page of its own may have.

import "../element/index.ts";
import { HelpButton } from "../help/button.ts";
import { InstalledApp } from "../offline/app.ts";
import { WholePage } from "../play/whole-page.ts";
import { Booklets } from "../print/booklets.ts";
import { BrowserPrint } from "../print/browser-print.ts";

document
  .querySelector("sudoku-board")
  ?.use(WholePage, InstalledApp, Booklets, BrowserPrint, HelpButton);
