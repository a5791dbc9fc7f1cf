// Your own transform pipeline. Fill in the maths, and check it:
//
//     g++ -std=c++17 pipeline.cpp -o pipeline
//     transform-lab verify -- ./pipeline
//     transform-lab verify --flight -- ./pipeline
//
// The notes below are for Bevy's convention, which is the default: right-handed, Y up, column vectors.
// Standard output is for the answer, so debug with std::cerr.

#include <array>
#include <cmath>
#include <iomanip>
#include <iostream>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

using Vector = std::array<double, 3>;                 // x, y, z
using Matrix = std::array<std::array<double, 4>, 4>;  // matrix[row][column], with the translation in the last column

const double PI = std::acos(-1.0);
const Matrix IDENTITY = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}};

struct Node {
    Vector position;
    Vector euler;       // Degrees about x, y and z.
    std::string order;  // "YXZ" is Ry * Rx * Rz.
    Vector scale;
};

struct Craft {
    Vector right;
    Vector up;
    Vector look;
};

// ---- Your maths starts here. ----

// Scales first, then rotates, then moves.
Matrix local_matrix(const Node& node) {
    // TODO: Start with the translation. verify then tells you what comes next.
    return IDENTITY;
}

// A root's parent_world is the identity.
Matrix world_matrix(const Matrix& parent_world, const Matrix& local) {
    // TODO
    return local;
}

// One step, for --flight: yaw, roll and pitch, and then make the vectors unit and square again.
// The angles are in degrees. Positive is nose right, right wing down and nose up.
Craft fly(Craft craft, double yaw, double roll, double pitch) {
    // TODO
    return craft;
}

// ---- Your maths ends here. The rest reads and prints. ----

// As much of JSON as verify writes. A null is an empty text.
struct Json {
    double number = 0;
    std::string text;
    std::vector<Json> items;
    std::vector<std::string> names;  // In an object, each item has one.

    const Json* find(const std::string& name) const {
        for (std::size_t place = 0; place < names.size(); place++) {
            if (names[place] == name) return &items[place];
        }
        return nullptr;
    }

    const Json& operator[](const std::string& name) const {
        if (!find(name)) throw std::runtime_error("the input has no " + name);
        return *find(name);
    }

    Vector vector() const { return {items.at(0).number, items.at(1).number, items.at(2).number}; }
};

// The next character that is neither a space nor a separator. It is left in the input.
int next_character() {
    while ((std::cin >> std::ws).peek() == ',' || std::cin.peek() == ':') std::cin.ignore();
    if (!std::cin.good()) throw std::runtime_error("the input is not whole JSON");
    return std::cin.peek();
}

Json read_json() {
    Json value;
    const int first = next_character();
    if (first == '{' || first == '[') {
        std::cin.ignore();
        while (next_character() != '}' && next_character() != ']') {
            if (first == '{') value.names.push_back(read_json().text);
            value.items.push_back(read_json());
        }
        std::cin.ignore();
    } else if (first == '"') {
        std::cin >> std::quoted(value.text);
    } else if (first == 'n') {
        std::cin.ignore(4);
    } else {
        std::cin >> value.number;
    }
    return value;
}

void print_list(const std::string& name, const double* numbers, int count) {
    std::cout << std::quoted(name) << ": [";
    for (int place = 0; place < count; place++) std::cout << (place == 0 ? "" : ", ") << numbers[place];
    std::cout << "]";
}

void answer_scene(const Json& scene) {
    std::map<std::string, Matrix> worlds;
    std::cout << "{\"nodes\": [";
    for (const Json& entry : scene["nodes"].items) {
        const Node node = {entry["position"].vector(), entry["euler"].vector(), entry["order"].text,
                           entry["scale"].vector()};
        const std::string& parent = entry["parent"].text;
        const Matrix world = world_matrix(parent.empty() ? IDENTITY : worlds.at(parent), local_matrix(node));

        double numbers[16];
        for (int place = 0; place < 16; place++) numbers[place] = world[place % 4][place / 4];
        std::cout << (worlds.empty() ? "" : ", ") << "{\"id\": " << std::quoted(entry["id"].text) << ", ";
        print_list("world", numbers, 16);
        std::cout << "}";
        worlds[entry["id"].text] = world;
    }
    std::cout << "]}\n";
}

// 1, -1, or 0 for neither key or both.
int balance(const std::string& keys, char positive, char negative) {
    return (keys.find(positive) != std::string::npos) - (keys.find(negative) != std::string::npos);
}

void answer_flight(const Json& flight) {
    Craft craft = {flight["right"].vector(), flight["up"].vector(), flight["look"].vector()};
    const Json& degrees = flight["degrees"];
    for (const Json& keys : flight["keys"].items) {
        const double yaw = degrees["yaw"].number * balance(keys.text, 'E', 'Q');
        const double roll = degrees["roll"].number * balance(keys.text, 'D', 'A');
        const double pitch = degrees["pitch"].number * balance(keys.text, 'S', 'W');
        craft = fly(craft, yaw, roll, pitch);
    }
    std::cout << "{";
    print_list("right", craft.right.data(), 3);
    std::cout << ", ";
    print_list("up", craft.up.data(), 3);
    std::cout << ", ";
    print_list("look", craft.look.data(), 3);
    std::cout << "}\n";
}

int main() {
    const Json question = read_json();
    std::cout << std::setprecision(17);
    if (question.find("keys")) {
        answer_flight(question);
    } else {
        answer_scene(question);
    }
}
