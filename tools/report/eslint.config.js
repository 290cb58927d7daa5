import js from "@eslint/js";
import typescript from "typescript-eslint";

const markupSinks = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Any string may be a user's text: use textContent.",
}));

export default typescript.config(
  js.configs.recommended,
  {
    files: ["src/**/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "no-restricted-properties": ["error", ...markupSinks],
    },
  },
  { files: ["**/*.js"], extends: [typescript.configs.recommended] },
  { rules: { eqeqeq: "error" } },
);
