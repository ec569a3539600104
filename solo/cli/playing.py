"""The commands that are played: the title menu, campaigns and fights."""

from argparse import Namespace

from solo.chronicle.shelf import Shelf, saves_folder
from solo.play.launch import Launch
from solo.play.lobby import Lobby
from solo.play.settings import Settings
from solo.rules.house import RULE_SETS
from solo.terminal.shell import can_be_rich, open_terminal, run


def _lobby(options: Namespace) -> Lobby:
    folder = saves_folder(options.saves)
    settings = Settings(folder)
    for pair in options.set + ["step=on"] * options.step:
        name, _, value = pair.partition("=")
        settings.override(name.lower(), value)
    launch = Launch(
        Shelf(folder),
        settings,
        options.seed,
        options.pack,
        dict(options.house),
        options.save,
        ironman=options.ironman,
        manual_dice=options.roll == "manual",
        auto=options.auto,
        bars=not options.plain and can_be_rich(),
    )
    return Lobby(launch, RULE_SETS.get(options.rules))


def _resumed(lobby: Lobby) -> bool:
    name = lobby.launch.save
    if name is not None and lobby.launch.shelf.has(name):
        lobby.resume(name)
    return lobby.session is not None


def _play(lobby: Lobby) -> None:
    run(lobby, open_terminal(lobby.launch.settings, rich=lobby.launch.bars))


def menu(options: Namespace) -> None:
    lobby = _lobby(options)
    _resumed(lobby)
    _play(lobby)


def campaign(options: Namespace) -> None:
    lobby = _lobby(options)
    if not _resumed(lobby):
        lobby.new_campaign(lobby.launch.campaign(options.campaign))
    _play(lobby)


def fight(options: Namespace) -> None:
    from solo.cli.options import house_of, request_of  # which the title menu can do without

    lobby = _lobby(options)
    if not _resumed(lobby):
        players = 0 if options.auto else getattr(options, "players", 1)
        request = request_of(options, options.command, options.names, players)
        lobby.begin(house_of(options), None, request)
    _play(lobby)
