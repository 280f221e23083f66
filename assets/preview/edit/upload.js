// Reading a file that the designer has dropped or chosen.

export const base64 = (file) => new Promise((read, failed) => {
  const reader = Object.assign(new FileReader(), {
    onload: () => read(reader.result.slice(reader.result.indexOf(",") + 1)),
    onerror: () => failed({ message: `${file.name} cannot be read.` }),
  });
  reader.readAsDataURL(file);
});
