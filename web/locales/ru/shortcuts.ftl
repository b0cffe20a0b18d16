shortcut-hint = Подсказка; ещё раз — сам ход
shortcut-line = Следующий боковой вариант на этом ходу
shortcut-delete = Удалить с этого хода
shortcut-best = Сделать лучший ход
shortcut-marks = Показать или скрыть оценки всех ходов
shortcut-turning-point = В разборе: следующий переломный момент

shortcuts = Горячие клавиши
shortcut-board = Перейти к доске или уйти с неё
shortcut-points = На доске: к соседней точке
shortcut-choose = Поставить, выбрать, передвинуть или снять
shortcut-cancel = Отменить выбор
shortcut-type = Ввести ход, например d6, a1-a4 или xb6
shortcut-position = Озвучить позицию программой чтения с экрана
shortcut-step = Вне доски: предыдущий или следующий ход
shortcut-ends = Начальная или последняя позиция
shortcut-undo = Отменить ход
shortcut-redo = Повторить ход
shortcut-pause = Приостановить или продолжить партию с часами
shortcut-turn = Повернуть доску
shortcut-list = Показать этот список

shortcut-promote = Повысить этот боковой вариант
shortcut-comment = Написать комментарий
shortcut-arrow = Начать или закончить рисовать стрелки
shortcut-circle = Начать или закончить рисовать круги
