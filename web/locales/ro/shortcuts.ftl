shortcut-hint = Indiciu; încă o dată pentru mutare
shortcut-line = Treci la următoarea alternativă a acestei mutări
shortcut-delete = Șterge de la această mutare
shortcut-best = Joacă cea mai bună mutare
shortcut-marks = Arată sau ascunde valoarea mutărilor
shortcut-turning-point = În bilanț: următorul moment decisiv

shortcuts = Scurtături de tastatură
shortcut-board = Mergi la tablă sau ieși de pe ea
shortcut-points = Pe tablă: mergi la punctul următor
shortcut-choose = Pune, ridică, așază sau ia
shortcut-cancel = Anulează alegerea
shortcut-type = Scrie o mutare, de exemplu d6, a1-a4 sau xb6
shortcut-position = Ascultă poziția în cititorul de ecran
shortcut-step = În afara tablei: mutarea anterioară sau următoare
shortcut-ends = Poziția inițială sau curentă
shortcut-undo = Anulează
shortcut-redo = Refă
shortcut-pause = Întrerupe sau reia o partidă cu ceas
shortcut-turn = Rotește tabla
shortcut-list = Arată această listă

shortcut-promote = Promovează această alternativă
shortcut-comment = Scrie un comentariu
shortcut-arrow = Desenează săgeți sau oprește desenarea
shortcut-circle = Desenează cercuri sau oprește desenarea
