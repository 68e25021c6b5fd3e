busy =
    .person = Még azon dolgozom, amit az előbb kértél. Próbáld újra, ha az elkészült.
    .server = Ez a szerver már több ilyenre vár. Próbáld újra egy perc múlva.
    .everybody = Most sokan várnak ilyesmire. Próbáld újra egy perc múlva.
