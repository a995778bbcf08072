### Model-translated from the English.

trigger-plain = { $repeats ->
    [always] Всякий раз, когда { $when }: { $actions }.
   *[once] Когда { $when }: { $actions }.
}
trigger-conditional = { $repeats ->
    [always] Всякий раз, когда { $when }, если { $conditions }: { $actions }.
   *[once] Когда { $when }, если { $conditions }: { $actions }.
}
trigger-unnamed = { $number }. Когда { $when }
trigger-and = { " " }и{ " " }
trigger-next = ;{ " " }
trigger-nothing = ничего не происходит
when-start = начинается бой
when-round = начинается раунд { $round }
when-enters = { $unit } входит в зону { $zone }
when-dies = { $unit } погибает
when-attacked = { $unit } подвергается атаке
when-health-below = { $unit } остаётся со здоровьем ниже { $percent }%
when-sighted = { $unit } попадает в поле зрения (наблюдатель — { $by })
when-end = бой кончается
when-won = побеждает сторона «{ $team }»
if-flag = флаг { $flag } поднят
if-not-flag = флаг { $flag } не поднят
if-counter = на счётчике { $counter } { $comparison }
if-alive = { $unit } в живых и на поле
if-dead = { $unit } среди погибших
if-units = бойцов фракции «{ $faction }» { $comparison }
if-met = задача { $objective } выполнена
then-say = { $unit } говорит { $text }
then-set = поднять флаг { $flag }
then-clear = снять флаг { $flag }
then-count = прибавить { $number } к счётчику { $counter }
then-set-counter = задать счётчику { $counter } значение { $number }
then-arrive = { $unit } прибывает
then-arrive-in = прибывает резерв зоны { $zone }
then-remove = { $unit } покидает поле
then-move = { $unit } переходит на { $at }
then-stat = { $unit } получает { $number } к параметру «{ $stat }»
then-grant = { $unit } получает умение «{ $ability }»
then-revoke = { $unit } теряет умение «{ $ability }»
then-stance = { $unit } выбирает тактику «{ $stance }»
then-join = { $unit } переходит во фракцию «{ $faction }»
then-ground = в зоне { $zone } теперь { $terrain }, высота { $height }
then-add-objective = добавить задачу { $objective }
then-drop-objective = снять задачу { $objective }
then-reveal = туман уходит из зоны { $zone } (кто видит — { $team })
then-camera = камера наводится на { $at }
then-win = сторона «{ $team }» побеждает
then-lose = сторона «{ $team }» проигрывает
slot-empty = …
slot-narrator = рассказчик
slot-subject = этот боец
slot-any-unit = любой боец
slot-any-of = любой боец фракции «{ $faction }»
slot-any-enemy = любая другая сторона
slot-every-team = все
slot-no-hex = без гекса
slot-same-height = прежняя
slot-hexes = { $hexes ->
    [1] на гексе { $at }
    [one] из { $hexes } гекса от { $at }
   *[many] из { $hexes } гексов от { $at }
}
slot-quoted = «{ $text }»
slot-guard = Охрана в радиусе { $hexes }
slot-wait = Засада до раунда { $round }
slot-at-least = не меньше { $number }
slot-at-most = не больше { $number }
slot-exactly = ровно { $number }
log-said = { $unit }: «{ $text }»
log-narrated = «{ $text }»
log-voice = Голос: «{ $text }»
log-halted = { $unit } останавливается
log-sent = { $medium ->
    [board] { $unit } переходит на другое место
   *[text] { $unit } переходит на { $to }
}
log-called = { $unit } прибудет, когда освободится место
log-triggers-stopped = Триггеры уровня запустили друг друга { $limit ->
    [one] { $limit } раз
    [few] { $limit } раза
   *[many] { $limit } раз
} подряд, поэтому триггер { $number } отключён насовсем
log-stat-changed = { $unit }: { $stat } { $from } → { $to }
log-ability-gained = { $unit } получает умение «{ $ability }»
log-ability-lost = { $unit } теряет умение «{ $ability }»
log-stance-changed = { $unit } меняет тактику: { $stance }
log-joined = { $unit } переходит во фракцию «{ $faction }»
log-revealed = { $medium ->
    [board] Для стороны «{ $team }» часть тумана рассеивается
   *[text] { $hexes ->
        [1] Для стороны «{ $team }» туман на { $at } рассеивается
        [one] Для стороны «{ $team }» туман рассеивается на { $hexes } гексе возле { $at }
       *[many] Для стороны «{ $team }» туман рассеивается на { $hexes } гексах возле { $at }
    }
}
log-camera = { $medium ->
    [board] Все взгляды устремляются в одну точку
   *[text] Все взгляды обращаются к { $at }
}
log-objective = { $status ->
    [open] Новая задача стороны «{ $team }»: { $goal }
    [met] Сторона «{ $team }» выполнила задачу: { $goal }
    [failed] Сторона «{ $team }» провалила задачу: { $goal }
   *[dropped] Со стороны «{ $team }» снята задача: { $goal }
}
speech-title = Реплика
speech-voice = Голос
speech-next = Далее
speech-skip = Пропуск
speech-skip-tip = Пропускает остаток сцены. Она останется в журнале.
callout-stat = { $stat } { $change }
callout-joins = Теперь за фракцию «{ $faction }»
summary-dormant = Не на поле
play-test-triggers = Сработало триггеров: { $count }
play-test-fired = Раунд { $round } · { $title }
deploy-not-movable = боец { $number } — не из ваших бойцов в зоне расстановки
deploy-outside = { $at } — вне зоны расстановки
deploy-taken = на { $at } стоит { $unit }, и этого бойца переставить нельзя
deploy-first = бой ещё не начался: расставьте бойцов ("deploy"), затем введите "begin"
deploy-pick-first = сначала щёлкните по своему бойцу в зоне
deploy-too-late = бой уже начался
deploy-choices = Бойцы: { $units }. Расставьте их на { $hexes } командой "deploy ID C,R", затем введите "begin".
deploy-ready = Расстановка
deploy-prompt = Расстановка: щёлкните по своему бойцу, затем по гексу синей зоны. { $next } — следующий боец.
deploy-prompt-held = Щёлкните по гексу зоны, куда встанет { $unit }. Если он занят, бойцы поменяются местами.
deploy-begin = Начать бой
terminal-help-deploy = перед боем поставить бойца на гекс зоны расстановки
terminal-help-begin = закончить расстановку
deploy-no-saving = бой можно сохранить, когда он начнётся
