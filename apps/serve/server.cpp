#include "apps/serve/server.hpp"

#include <httplib.h>

#include <atomic>
#include <future>

#include "apps/cli/command.hpp"
#include "apps/cli/signals.hpp"
#include "apps/serve/page_files.hpp"
#include "apps/serve/secret.hpp"
#include "apps/serve/studies.hpp"
#include "core/formats/json.hpp"
#include "search/support/stopwatch.hpp"

namespace longmaze {
namespace {

constexpr const char* loopback = "127.0.0.1";
constexpr const char* json_type = "application/json";
constexpr const char* bytes_type = "application/octet-stream";
constexpr std::size_t largest_request = 16 << 20;
constexpr int most_connections = 64;  // each takes a thread, also while it is idle
constexpr int most_studies = 4;

/// httplib compresses a plain body, which on loopback only takes time. It leaves a provider's alone.
void respond(httplib::Response& response, std::string bytes, const std::string& type) {
  const std::size_t size = bytes.size();
  response.set_content_provider(
      size, type,
      [bytes = std::move(bytes)](std::size_t offset, std::size_t length, httplib::DataSink& sink) {
        return sink.write(bytes.data() + offset, length);
      });
}

void respond_with_error(httplib::Response& response, int status, const std::string& message) {
  response.status = status;
  response.set_content(json_line({{"error", message}}), json_type);
}

/// It takes as long wherever the first difference lies.
bool begins_with_secret(const std::string& path, const std::string& secret) {
  if (path.size() <= secret.size()) return false;
  int differences = 0;
  for (std::size_t index = 0; index < secret.size(); ++index) differences |= path[index + 1] ^ secret[index];
  return differences == 0;
}

/// Any web page can make a browser send requests to loopback, also under a name that the page controls.
/// Returns whether the request was refused.
bool refuse_strangers(const httplib::Request& request, httplib::Response& response, int port,
                      const std::string& secret) {
  const std::string host = request.get_header_value("Host");
  const auto is_host = [&](const char* name) {
    return host == fmt::format("{}:{}", name, port) || (port == 80 && host == name);
  };
  const std::string type = request.get_header_value("Content-Type");
  if (!is_host(loopback) && !is_host("localhost")) {
    respond_with_error(response, 403, "the workbench answers only to 127.0.0.1 and localhost");
  } else if (!begins_with_secret(request.path, secret)) {
    respond_with_error(response, 403, "open the whole address that 'longmaze serve' prints, with its secret");
  } else if (request.has_header("Origin") && request.get_header_value("Origin") != "http://" + host) {
    respond_with_error(response, 403, "the workbench answers only its own page");
  } else if (request.method != "GET" && request.method != "HEAD" && request.method != "POST") {
    respond_with_error(response, 405, "the workbench takes only GET and POST");
  } else if (request.has_header("Transfer-Encoding") || request.has_header("Content-Encoding") ||
             (request.method == "POST" && !request.has_header("Content-Length"))) {
    respond_with_error(response, 411, "a request must state its length, and must not be packed");
  } else if (request.method == "POST" && !type.starts_with(json_type) && type != bytes_type) {
    respond_with_error(response, 415, "a request must be JSON, or the bytes of a file");
  }
  return !response.body.empty();
}

/// A study runs while its answer is being sent, since only there does httplib tell that the page has hung up.
/// It also gives way to a signal, and to newer studies.
void respond_with_study(const httplib::Request& request, httplib::Response& response) {
  static std::atomic<std::int64_t> begun = 0;
  const auto provide = [study = request.matches[1].str(), body = request.body](std::size_t,
                                                                               httplib::DataSink& sink) {
    const std::int64_t last_beside = ++begun + most_studies - 1;
    bool is_abandoned = false;
    Stopwatch since_look;
    const auto should_stop = [&] {
      if (is_abandoned || since_look.seconds() < 0.02) return is_abandoned;
      since_look = {};
      return is_abandoned = begun > last_beside || stop_signal() != 0 || !sink.is_writable();
    };
    Json answer;
    try {
      answer = study_request(study, parse_json(body), should_stop);
    } catch (const std::exception& error) {
      answer = {{"error", error.what()}};
    }
    const std::string text = json_line(is_abandoned ? Json{{"error", "the study was abandoned"}} : answer);
    sink.write(text.data(), text.size());
    sink.done();
    return true;
  };
  response.set_chunked_content_provider(bytes_type, provide);
}

/// The body is the request, or else a file, and then the request stands in the address.
void respond_to_action(Workbench& workbench, const httplib::Request& request, httplib::Response& response) {
  try {
    const std::string action = request.matches[1];
    const bool has_file = request.has_param("request");
    const Json json = parse_json(has_file ? request.get_param_value("request") : request.body);
    if (!json.is_object()) throw InputError("a request must be a JSON object");
    respond(response, workbench.answer(action, json, has_file ? request.body : std::string_view()),
            action == "export" ? bytes_type : json_type);
  } catch (const OtherWork& error) {
    respond_with_error(response, 409, error.what());
  } catch (const InputError& error) {
    respond_with_error(response, 400, error.what());
  } catch (const std::exception& error) {
    respond_with_error(response, 500, error.what());
  }
}

void add_routes(httplib::Server& server, Workbench& workbench, const std::string& secret) {
  const std::string root = fmt::format("/{}/", secret);
  server.Get("/" + secret,
             [=](const httplib::Request&, httplib::Response& response) { response.set_redirect(root); });
  for (const PageFile& file : page_files()) {
    server.Get(root + file.name, [=](const httplib::Request&, httplib::Response& response) {
      respond(response, file.text, file.type);
    });
  }
  server.Post(root + "api/(values|order)", respond_with_study);
  server.Post(root + "api/([a-z]{1,20})", [&](const httplib::Request& request, httplib::Response& response) {
    respond_to_action(workbench, request, response);
  });
  server.set_error_handler([](const httplib::Request&, httplib::Response& response) {
    if (!response.body.empty()) return;
    respond_with_error(response, response.status,
                       response.status == 413
                           ? fmt::format("the workbench takes at most {} MB", largest_request >> 20)
                       : response.status == 404 ? "the workbench has no such page"
                                                : "the request is malformed");
  });
}

/// A server that has failed to bind cannot be used again.
std::unique_ptr<httplib::Server> fresh_server() {
  auto server = std::make_unique<httplib::Server>();
  // httplib's own options would let two servers share one port.
  server->set_socket_options([](int socket) {
    const int yes = 1;
    ::setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  });
  server->new_task_queue = [] { return new httplib::ThreadPool(most_connections); };
  server->set_tcp_nodelay(true);
  server->set_payload_max_length(largest_request);
  // A refused request's body is never read. On a connection that stayed open it would pass for the next
  // request.
  server->set_keep_alive_max_count(1);
  server->set_keep_alive_timeout(1);
  server->set_default_headers({{"Content-Security-Policy",
                                "default-src 'self'; img-src data:; base-uri 'none'; frame-ancestors 'none'"},
                               {"X-Content-Type-Options", "nosniff"},
                               {"Referrer-Policy", "same-origin"},
                               {"Cache-Control", "no-store"}});
  return server;
}

std::pair<std::unique_ptr<httplib::Server>, int> bound_server(std::optional<int> port) {
  if (auto server = fresh_server(); port != 0 && server->bind_to_port(loopback, port.value_or(usual_port)))
    return {std::move(server), port.value_or(usual_port)};
  if (port > 0) throw InputError("--port: {} is in use or not allowed; choose another, or 0 for any", *port);
  auto server = fresh_server();
  const int any = server->bind_to_any_port(loopback);
  if (any < 0) throw ResourceError("no port of {} can be opened", loopback);
  return {std::move(server), any};
}

}  // namespace

void serve(Workbench& workbench, std::optional<int> port,
           const std::function<void(const std::string&)>& announce) {
  using namespace std::chrono_literals;
  std::unique_ptr<httplib::Server> server;
  int bound = 0;
  std::tie(server, bound) = bound_server(port);
  const std::string secret = address_secret();
  server->set_pre_routing_handler([&](const httplib::Request& request, httplib::Response& response) {
    using Handling = httplib::Server::HandlerResponse;
    // Every answer is whole. httplib has no other way to say so, and breaks on a range past the end.
    const_cast<httplib::Request&>(request).ranges.clear();
    return refuse_strangers(request, response, bound, secret) ? Handling::Handled : Handling::Unhandled;
  });
  add_routes(*server, workbench, secret);

  catch_stop_signals();
  announce(fmt::format("http://{}:{}/{}/", loopback, bound, secret));
  const std::future<bool> listening =
      std::async(std::launch::async, [&] { return server->listen_after_bind(); });
  // A signal's handler only sets a flag.
  while (stop_signal() == 0 || !server->is_running()) {
    if (listening.wait_for(30ms) == std::future_status::ready)
      throw ResourceError("the server could not go on listening");
  }
  server->stop();
  const bool has_ended = listening.wait_for(200ms) == std::future_status::ready;
  workbench.close();
  // httplib would wait for each connection that is idle or slow. All is saved, so they are cut off.
  if (!has_ended) std::_Exit(exit_signal + stop_signal());
}

}  // namespace longmaze
