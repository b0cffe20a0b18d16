pictures-title = Картинки и печать
pictures-position = Позиция в { $format }
pictures-game = Партия в GIF
pictures-making = Картинка создаётся…
pictures-ready = Картинка готова.
pictures-failed = Этот браузер не смог создать картинку. Попробуйте SVG.
pictures-too-long = Эта партия слишком длинная для GIF. Предел числа ходов: { $limit }.

embed-code = HTML для вашего сайта
embed-copy = Копировать HTML
embed-open = Открыть в Merels, в новой вкладке
embed-again = Начать заново
print-puzzles = Напечатать лист с задачами
