// Black Mamba's options, as they would stand in a page's address. Change the text between the quotes, and save.
// For example: "screensaver&show=clock&theme=nord&dim=30"
Object.assign(window, { blackmamba: "screensaver" });
