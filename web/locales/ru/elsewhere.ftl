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

nav-print = Печать
print-worksheet = Лист с задачами
print-board = Доска для игры
print-puzzles = Напечатать лист с задачами
print-game-how = Для печати откройте партию или исследование и выберите «{ share }».
print-mixed = Разные
print-pages = Страницы
print-other = Другие задачи
print-none = Задач этой ступени на эту тему нет. Выберите другую.
print-set = Набор { $number }
print-name = Имя:
print-answers = Ответы
print-cut = Вырежьте их или играйте монетами или пуговицами.
