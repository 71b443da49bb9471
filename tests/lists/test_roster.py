"""Rosters, typed or exported from a gradebook."""

import pytest

from arcade import BadFile
from arcade.lists import check_roster, read_roster
from tests.support.office import docx, table, xlsx
from tests.support.player_files import through_file


@pytest.fixture
def roster(tmp_path):
    return through_file(tmp_path / "class", lambda path: read_roster(path).names)


@pytest.mark.parametrize(
    "content",
    [
        "Ann Lee\nBen O'Neil\n\nZoë-May Ray\n",
        "Class 4B\n1. Ann Lee\n2. Ben O'Neil\n3. Zoë-May Ray",
        "Our class\n\nAnn Lee, Ben O'Neil, Zoë-May Ray",
        "Ann Lee,4B\nBen O'Neil,4B\nZoë-May Ray,4C",
        "Name\nAnn Lee\nBen O'Neil\nZoë-May Ray",
        "ID;Surname;First name\n7;Lee;Ann\n9;O'Neil;Ben\n3;Ray;Zoë-May",
        '["Ann Lee", "Ben O\'Neil", "Zoë-May Ray"]',
        docx(table([["1", "Ann Lee"], ["2", "Ben O'Neil"], ["3", "Zoë-May Ray"]])),
    ],
    ids=range(8),
)
def test_a_roster_gives_names_as_they_are_written(roster, content):
    assert roster(content) == ["Ann Lee", "Ben O'Neil", "Zoë-May Ray"]


def test_a_roster_is_a_column_of_a_spreadsheet(roster):
    rows = [["Register"], [], ["No.", "Group", "Pupil"], [1, "Red", "Ann"], [2, "Blue", "Ben"]]
    assert roster(xlsx(rows)) == ["Ann", "Ben"]


def test_no_pupil_is_lost_to_a_namesake(roster):
    assert roster("Lee, Ann\nLee, Ben") == ["Ann Lee", "Ben Lee"]
    assert roster("Ann,Lee\nAnn,Ray\nBen,Ray") == ["Ann Lee", "Ann Ray", "Ben Ray"]
    with pytest.raises(BadFile, match=r'line 3: two pupils are called "sam". Add a surname'):
        roster("Sam\nAda\nsam")


def test_a_roster_has_limits(roster):
    assert len(roster("\n".join(f"Pupil {n}" for n in range(500)))) == 500
    with pytest.raises(BadFile, match="limit of 500 names"):
        roster("\n".join(f"Pupil {n}" for n in range(501)))
    assert roster(f"{'A' * 40}\n{'B' * 41}") == ["A" * 40, "B" * 40]
    with pytest.raises(BadFile, match="no names"):
        roster("Name\n")


def test_long_names_and_initials_are_no_doubts(tmp_path):
    read = through_file(tmp_path / "class", read_roster)
    assert read("Ann Lee\nBen R.\nMaría José de la Cruz\nCy Ray\nDi Fox").doubts == {}


def each(form):
    return "".join(form.format(*name) + "\n" for name in (("Ann", "Lee"), ("Zoë", "de Ray")))


@pytest.mark.parametrize(
    "text",
    [
        each("{1}, {0}"),
        "Name\n" + each("{1}, {0}"),
        "No,Name of Student\n" + each("1,{0} {1}"),
        "Id,Last Name,First Name,End\n" + each("#17,{1},{0},#"),
        "Legal Surname,Preferred Forename\n" + each("{1},{0}"),
        'Student,ID,Section,"Spelling 1, week 2 (7)"\n,,,Manual Posting\n    Points Possible,,,10\n'
        + each('"{1}, {0}",1,Year 5,8')
        + '"Student, Test",9,Year 5,',
        "Last Name,First Name,Email Address,Quiz\nDate,,,1 May\nPoints,,,10\nClass average,,,8\n"
        + each("{1},{0},{0}@example.org,8"),
        "Vorname;Nachname;ID-Nummer;E-Mail-Adresse\n" + each("{0};{1};;{0}@example.org"),
        'Nombre,Apellido(s),"Dirección de correo"\n' + each("{0},{1},{0}@example.org"),
        "Full Name\tUser Action\tTimestamp\n" + each("{0} {1} (Guest)\tJoined\t9:00") * 2,
        "1. Summary\nMeeting title\tYear 5\n\n2. Participants\nName\tFirst Join\tRole\n"
        + each("{0} {1}\t1/12/26, 9:00\tAttendee")
        + "\n3. In-Meeting Activities\nName\tJoin Time\tRole\n"
        + each("{0} {1}\t1/12/26, 9:00\tAttendee"),
        "Year 5,,,Quiz\nClassroom,,,1 May\nClass average,,,8\n" + each("{1},{0},{0}@example.org,8"),
    ],
    ids=range(12),
)
def test_an_export_gives_the_pupils_first_name_first(tmp_path, text):
    listed = through_file(tmp_path / "class", read_roster)(text)
    assert (listed.names, listed.doubts) == (["Ann Lee", "Zoë de Ray"], {})


@pytest.mark.parametrize(
    ("text", "name", "reason"),
    [
        ("Name,Role\nJo Hill,Organizer\nAnn Lee,Attendee", "Jo Hill", "teacher"),
        ("Hela Namnet,Poäng\nAnn Lee,3\nBen Ray,4", "Hela Namnet", "may be a header"),
        ("Mrs Hill\nAnn Lee\nBen Ray", "Mrs Hill", "teacher"),
        ("Student,ID\nPuntos posibles,\nAnn Lee,1\nBen Ray,2", "Puntos posibles", "capital"),
        ("Prénom,Nom\nMoyenne,\nAnn,Lee\nBen,Ray", "Moyenne", "one name"),
        ("Name,Mail\nMax marks,\nAnn Lee,a@b.c\nBen Ray,b@b.c", "Max marks", "email"),
    ],
)
def test_a_row_that_may_be_no_pupil_is_a_doubt(tmp_path, text, name, reason):
    [doubt] = through_file(tmp_path / "class", check_roster)(text).data["doubts"]
    assert doubt["word"] == name
    assert reason in doubt["reason"]


def test_the_heading_of_a_group_is_no_pupil(tmp_path):
    text = "Boys\nBen\nTom Boys\n\nGirls (2)\nAda\nZoe\nRed table\nKai"
    names = through_file(tmp_path / "class", read_roster)(text).names
    assert names == ["Ben", "Tom Boys", "Ada", "Zoe", "Kai"]
