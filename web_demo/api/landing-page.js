/** A TypeDoc plugin. It gives the reference's landing page an introduction. */
import { Comment, Converter } from 'typedoc';

const INTRODUCTION = `Every function, class and type of the package, by its entry point: what is listed under \`pool\` is imported from \`tracezero/pool\`.
Most applications need only \`tracezero\`.
[The manual](../manual.html) says [how to install the package](../manual.html#install), and has examples.`;

export function load({ converter }) {
  converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    project.comment = new Comment([{ kind: 'text', text: INTRODUCTION }]);
  });
}
