import { render } from "preact";
import { keepFocus } from "./keep-focus.ts";
import { Layout } from "./layout.tsx";

const root = document.getElementById("page") ?? document.body;
render(<Layout />, root);
keepFocus(root);
