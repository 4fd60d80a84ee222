"""What the class expects, from students' devices and from a show of hands."""

from classroom.workshops.room import Room
from games.game import AnyGame
from games.guide import Prediction
from games.moves import Refusal


def find_prediction(game: AnyGame, key: str) -> Prediction:
    for prediction in game.guide.predictions:
        if prediction.key == key:
            return prediction
    raise Refusal("This page is out of date. Load it again.")


def count_predictions(room: Room) -> dict[str, dict[str, int]]:
    """Students, by question and answer."""
    return {
        prediction.key: {
            answer: room.workshop.hands.get(prediction.key, {}).get(answer, 0)
            + sum(student.predictions.get(prediction.key) == answer for student in room.present)
            for answer, _ in prediction.answers
        }
        for prediction in room.game.guide.predictions
    }
