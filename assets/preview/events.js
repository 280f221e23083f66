// How the parts of the page hear of one another, so that the preview need not know the editor.
//
//   state      a state has been shown         (state)
//   arrived    another view has been shown    ({ view, hasGoal })
//   connected  a stream of states has opened
//   away       the stream has broken          (refusal)
//   changed    faces have newly changed       (sightings)
//   choose     words were clicked or entered  ({ figure, file, line, column })

const listeners = {};

export const on = (name, listener) => (listeners[name] ??= []).push(listener);

export const emit = (name, detail) => listeners[name]?.forEach((listener) => listener(detail));

// extras gives the buttons that go with a row. The editor puts its own in place of these.
// For a place or an action that a problem names, they give what a click does, or null.
// In the plan, page gives the button on a section's first page, and shelf what follows the pages, or null.
export const extras = {
  section: () => [], omitted: () => [], group: () => [], problem: () => [], quote: () => null, place: () => null, action: () => null, page: () => null, shelf: () => null,
};
