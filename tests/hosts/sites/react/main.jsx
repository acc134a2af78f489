import { useState } from "react";
import { createRoot } from "react-dom/client";
import { Lesson } from "./lesson.jsx";

function App() {
  const [renders, setRenders] = useState(1);
  return (
    <>
      <button type="button" onClick={() => setRenders(renders + 1)}>
        Render {renders}
      </button>
      <Lesson />
    </>
  );
}

createRoot(document.querySelector("main")).render(<App />);
